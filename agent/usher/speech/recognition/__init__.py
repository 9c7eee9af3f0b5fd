"""From one utterance's audio to its words, with the site's names and room codes heard right."""
