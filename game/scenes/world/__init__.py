"""The screens that browse and edit a world. They are imported when first opened."""
