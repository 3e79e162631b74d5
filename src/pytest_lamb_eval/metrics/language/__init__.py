"""Text in English, Spanish, Catalan and Basque: words, sentences, languages, reading level and meaning."""
