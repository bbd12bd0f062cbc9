"""The screens of a career. `frame.OfficeScene` shows one page at a time, by its link."""
