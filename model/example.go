package model

// Example is the file that a newcomer sees, and ExampleURL a question that shows it at work.
const (
	Example = `# An example, safe to change.
# The course: ^e, then "learn"
# 中文：按 ^e，输入 zh

User-agent: *
Disallow: /shop/
Allow: /shop/sale/
Disallow: /cart/

User-agent: GPTBot
Disallow: /
`
	ExampleURL = "/shop/sale/hats"
)
