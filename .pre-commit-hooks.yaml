- id: crawlpad-lint
  name: crawlpad lint
  description: Finds the lines of a robots.txt that do not do what they say.
  entry: crawlpad lint
  language: golang
  files: (^|/)robots\.txt$
