"""Islands that someone has drawn: their files, their proofs, and the modes that play them."""
