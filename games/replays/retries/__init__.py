"""Trying a decision again: the list of my mistakes, and how a second try compares with the first."""
