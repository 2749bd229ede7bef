"""Parts that screens in several folders use."""
