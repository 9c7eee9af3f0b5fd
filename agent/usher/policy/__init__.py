"""Example-based dialog management with query relaxation."""
