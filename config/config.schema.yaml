$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of a wordpaths study.
type: object
additionalProperties: false
properties:
  stride:
    default: 100
    type: integer
    minimum: 1
    description: It is a whole number of tokens, such as 100.
  precision:
    default: null
    type: [number, "null"]
    exclusiveMinimum: 0
    maximum: 1
    description: It is a tolerance on L, such as 0.005.
  engine:
    default: "bitset"
    enum: [bitset, graph-tool]
    description: It names what computes the distances.
  threads:
    default: 4
    type: integer
    minimum: 1
    description: It is the most threads that one job takes.
  marks:
    default: [".", ",", "!", "?", ";", ":", "…", "、", "¶", "emoji"]
    type: array
    items: {type: string, minLength: 1}
    description: It is a list of marks, each in quotes, such as [".", ",", "!"].
  body_only:
    default: true
    type: boolean
    description: It is true or false.
  simplify:
    default: true
    type: boolean
    description: It is true or false.
  segmenter:
    default: "jieba"
    enum: [jieba, jieba-no-hmm, characters, spaces]
    description: It names how Chinese is cut into words.
  user_dictionary:
    default: null
    type: [string, "null"]
    description: It is the path of a file, from the study's folder.
  drop_patterns:
    default: []
    type: array
    items: {type: string, minLength: 1}
    description: It is a list of regular expressions, each in single quotes.
  group_by:
    default: null
    type: [string, "null"]
    description: It is the name of a column of books.tsv.
  questions:
    default: []
    type: array
    items: {type: string, minLength: 1}
    description: It is a list of formulas, such as ["aspl ~ year + gender"].
  drawn_books: &books
    default: []
    type: array
    items: {type: [string, integer]}
    description: It is a list of books' ids, such as [emma, typee].
  experiment_stride:
    default: 2000
    type: integer
    minimum: 1
    description: It is a whole number of tokens, such as 2000.
  experiment_books: *books
  collection:
    default: "paper"
    enum: [paper, world]
    description: It names the books that `fetch` downloads.
  also_fetch: *books
  window:
    default: 1
    type: integer
    minimum: 1
    maximum: 20
    description: It is a number of tokens; 1 links only neighbours.
  remove_stopwords:
    default: false
    type: boolean
    description: It is true or false.
  stopwords:
    default: null
    type: [string, "null"]
    description: It is the path of a file with one word a line, from the study's folder.
  lemmatize:
    default: false
    type: boolean
    description: It is true or false.
  wan_alpha:
    default: 0.75
    type: number
    exclusiveMinimum: 0
    maximum: 1
    description: It is the discount for each further token, such as 0.75.
  wan_window:
    default: 10
    type: integer
    minimum: 1
    maximum: 30
    description: It is a number of tokens, such as 10.
  results:
    default: "results"
    type: string
    pattern: "^[^{}]+$"
    description: It is the path of a folder, without braces.
