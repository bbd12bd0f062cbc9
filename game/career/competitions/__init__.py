"""Who plays whom and when, who goes through, and who is champion."""
