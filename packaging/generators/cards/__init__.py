"""The sources of the built-in deck. The app ships the rendered pictures and never imports this."""
