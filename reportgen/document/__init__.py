"""A report as typed tables and charts, and the page that its sections make of them."""
