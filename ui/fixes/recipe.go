package fixes

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// ChooseRecipe is the command that lists the recipes.
func ChooseRecipe(*part.Context) tea.Msg {
	var choices []dialog.Choice
	for _, r := range model.Recipes() {
		choices = append(choices, dialog.Choice{Label: r.Title, Words: r.ID, Answer: start(r)})
	}
	return dialog.Search(text.CmdRecipe, choices)
}

// start gives the first step of a recipe: to ask for its values, if it takes any.
func start(r model.Recipe) tea.Msg {
	if len(r.Fields) == 0 {
		return previewRecipe{recipe: r}
	}
	d := &dialog.Dialog{Title: r.Title, Body: report.Paragraphs(r.About)}
	for _, f := range r.Fields {
		d.Fields = append(d.Fields, field.New(f.Label, fact.Of(f.Example), ""))
	}
	d.Submit = func(d *dialog.Dialog) tea.Msg {
		typed := make([]string, len(d.Fields))
		for i := range typed {
			typed[i] = d.Value(i)
		}
		values, err := r.Read(typed...)
		if err != nil {
			return dialog.Rejected{Dialog: d, Err: err}
		}
		return previewRecipe{r, values}
	}
	return d
}

// previewRecipe previews a recipe with its values.
type previewRecipe struct {
	recipe model.Recipe
	values []string
}

func (p previewRecipe) Do(c *part.Context) tea.Msg {
	return preview(c, change{p.recipe.Title, p.recipe.About, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := p.recipe.Apply(ctx, f, p.values)
		return lint.Plan{After: after}, err
	}})
}
