"""Builds the tables with which the English word model plays other languages."""
