"""A seeded table plays a known match, and enters it on the real screens as carelessly as people do.

They skip cells, tap twice, lose the network, join late and stop midway. After each tap, the stored
match must be what the table meant. The walk knows the app only by its spoken labels and by what is
stored, and works out every score, dealer and start player by itself.
"""
