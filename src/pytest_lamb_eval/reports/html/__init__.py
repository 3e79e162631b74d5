"""The HTML reports. The templates, macros and styles are free of any one page, so that the web app can use them."""
