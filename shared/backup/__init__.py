"""The whole store at once: export, import and upgrade. These scan, so no function uses them."""
