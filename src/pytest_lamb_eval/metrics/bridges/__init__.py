"""One module for each framework, which it imports. Load them only through `loading.load_bridge`."""
