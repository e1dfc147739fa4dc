package model

import "crawlpad/robots/fact"

// ExampleURL is a question that shows the example at work.
const ExampleURL = "/shop/sale/hats"

// Example gives the file that a newcomer sees, with its comments in their language.
// The last comment is in the other language, for someone who cannot read this one.
func Example(language fact.Language) string {
	const rules = `
User-agent: *
Disallow: /shop/
Allow: /shop/sale/
Disallow: /cart/

User-agent: GPTBot
Disallow: /
`
	if language == fact.Chinese {
		return "# 这是示例，可以随意修改。\n# 想从头学起，请按 Ctrl+E\n# 再输入 learn 打开课程。\n# English: Ctrl+E, then en\n" + rules
	}
	return "# Change this as you like.\n# For a course, press\n# Ctrl+E and type learn.\n# 中文：按 Ctrl+E，输入 zh\n" + rules
}
