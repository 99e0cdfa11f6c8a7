"""What every REST route shares: reading a body, strict fields, the shape of an error, and the schema."""
