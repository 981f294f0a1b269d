"""Games that leave the laptop: merging two copies, and a copy without names."""
