"""What all card games share: the vocabulary, the Game interface, and what a seat may see."""
