"""Django's admin, arranged for the keeper of a club. `urls` puts it together."""
