"""What all card games share: the model, the Game interface, and what a seat may see."""
