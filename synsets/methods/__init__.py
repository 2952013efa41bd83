"""The methods that propose Arabic members for synsets."""
