"""The painted parts of Pasha's table: the palace, its prizes and their explanations."""
