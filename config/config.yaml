# The settings, at their defaults. The manual's page on configuration explains each.

# Tokens between the starting points of a book's growing networks. 100 is the paper's.
stride: 100

# A tolerance on L, such as 0.005. Only as many of those starting points are then measured as it
# takes. null measures them all.
precision: null

# bitset or graph-tool. They give the same numbers, and bitset is far faster.
engine: bitset

# The most threads that one job takes.
threads: 4

# The marks that become nodes. ¶ closes a paragraph that has no closing mark.
marks: [".", ",", "!", "?", ";", ":", "…", "、", "¶", "emoji"]

# Leave out title pages, contents, notices, running heads and notes. results/left_out/ has them.
body_only: true

# Convert traditional Chinese to simplified before segmenting.
simplify: true

# jieba, jieba-no-hmm, characters or spaces.
segmenter: jieba

# A jieba dictionary of names and other words to keep whole.
user_dictionary: null

# Regular expressions for text to drop, such as a website's banners.
drop_patterns: []

# A column of books.tsv to group by, in place of the books' folders.
group_by: null

# Your own questions, as formulas over the measures and books.tsv: ["aspl ~ year + gender"].
questions: []

# Books whose networks are drawn, besides the translation pairs.
drawn_books: []

# For `experiments`: their stride, and books to use whole. With none named, they use the first
# 100,000 tokens of every book.
experiment_stride: 2000
experiment_books: []

# For `structure`: how many of the following tokens each token is linked to.
window: 1

# For `structure`: drop stop words (from a list of your own, if you name a file), and use lemmas.
remove_stopwords: false
stopwords: null
lemmatize: false

# For `authorship`: in a function-word network, a node d <= wan_window tokens on adds wan_alpha^(d-1).
wan_alpha: 0.75
wan_window: 10

# For `fetch`: the collection (paper or world), and books in copyright to download too, if you may
# copy them where you are.
collection: paper
also_fetch: []

# The folder for all output.
results: results
