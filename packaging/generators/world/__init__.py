"""The paintings behind every screen: Home, the table and the curtain."""
