package report

import (
	"cmp"
	"strconv"
	"strings"

	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Prose sets a lesson's text: a line to a paragraph, with `backquotes` around code.
func Prose(prose string) (blocks []Block) {
	for line := range strings.SplitSeq(prose, "\n") {
		var p Paragraph
		for i, piece := range strings.Split(line, "`") {
			if piece != "" {
				p.Text = append(p.Text, Literal{piece, [...]themes.Role{themes.Plain, themes.Accent}[i%2]})
			}
		}
		blocks = append(blocks, p)
	}
	return blocks
}

// Listing sets a short file, a line to a paragraph.
func Listing(file string) (blocks []Block) {
	for line := range strings.Lines(file) {
		// An empty line is a space, or it would be taken for a gap and merged with its neighbours.
		blocks = append(blocks, Paragraph{Text: Text{Literal{cmp.Or(strings.TrimRight(line, "\r\n"), " "), themes.Accent}}})
	}
	return blocks
}

// YesOrNo is the answer to a question.
func YesOrNo(isYes bool) fact.Fact {
	if isYes {
		return text.LessonYes
	}
	return text.LessonNo
}

// Handout is a lesson for paper: its teaching, its file, its questions and its task, and if wanted the answers.
func Handout(l *lesson.Lesson, language fact.Language, withAnswers bool) []Block {
	in := language.String()
	blocks := Prose(l.Teach.In(in))
	add := func(label fact.Fact, body ...Block) {
		if len(body) > 0 {
			blocks = append(blocks, Gap{}, Tree{Root: Para(label, themes.Title), Children: body})
		}
	}
	add(fact.Of("robots.txt"), Listing(l.Start)...)
	add(fact.Of("page.html"), Listing(l.Page)...)
	for _, p := range l.Predictions() {
		body := []Block{Para(p.Question(), themes.Plain)}
		if withAnswers {
			body = append(append(body, Para(text.HandoutAnswer.With(YesOrNo(p.Claim.IsYes())), themes.Title)), Prose(p.Why.In(in))...)
		}
		add(text.HandoutQuestion, body...)
	}
	add(text.HandoutTask, Prose(l.Task.In(in))...)
	if withAnswers {
		add(text.LessonSolution, Listing(l.Solution)...)
	}
	return blocks
}

// QuizOnPaper is one question of a quiz, with its file and its answer if those are wanted.
func QuizOnPaper(number int, q quiz.Question, withFile, withAnswer bool) Tree {
	question := Tree{Root: Paragraph{Mark: Literal{strconv.Itoa(number) + ".", themes.Title}, Text: Say(q.Ask(), themes.Title)}}
	if withFile {
		question.Children = Listing(q.Robots)
	}
	if withAnswer {
		a := explain.Ask(robots.Parse(q.Robots), explain.Question{Agent: q.Agent, URL: q.URL})
		answer := Para(text.HandoutAnswer.With(YesOrNo(q.Allowed)), themes.Title)
		answer.Details = []Text{Say(a.Choice(), themes.Plain), Say(a.Because(), themes.Plain)}
		question.Children = append(question.Children, answer)
	}
	return question
}
