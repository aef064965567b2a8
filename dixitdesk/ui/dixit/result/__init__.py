"""The widgets of a revealed turn, and the animation that unveils them."""
