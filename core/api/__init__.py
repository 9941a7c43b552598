"""What a JSON API adds to DRF: strict fields, one error shape, pagination and the schema."""
