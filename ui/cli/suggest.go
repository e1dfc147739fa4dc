package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/suggest"
	"crawlpad/robots/urls"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// wishFlags name the lists of URLs that must be blocked and allowed.
type wishFlags struct {
	block, allow []string
	list         model.ListRequest
}

func (a *app) addWishFlags(cmd *cobra.Command, flags *wishFlags) {
	cmd.Flags().StringArrayVar(&flags.block, "block", nil, a.Text(text.FlagBlockList))
	cmd.Flags().StringArrayVar(&flags.allow, "allow", nil, a.Text(text.FlagAllowList))
	a.readingFlags(cmd, &flags.list)
}

// readWishes visits the URLs of both lists. A row that cannot be read is an error, since a wish would be lost.
func (a *app) readWishes(flags wishFlags, site string, visit func(e urls.Entry, allow bool)) error {
	count := 0
	for _, allow := range []bool{true, false} {
		names := flags.block
		if allow {
			names = flags.allow
		}
		if names == nil {
			continue
		}
		outcome, err := a.eachOfLists(flags.list, names, site, func(e urls.Entry) {
			count++
			if e.GovernedBy == "" && count <= maxWishes {
				visit(e, allow)
			}
		})
		err = cmp.Or(err, a.endList(outcome))
		if err != nil {
			return err
		}
		flags.list.Hosts.Host = cmp.Or(flags.list.Hosts.Host, outcome.host)
	}
	if count > maxWishes {
		return text.ErrorTooManyWishes.With(maxWishes)
	}
	return nil
}

// maxWishes bounds the URLs of both lists together, which are held in memory.
const maxWishes = 500_000

// suggestFlags are the flags of the suggest command.
type suggestFlags struct {
	wishFlags
	rewriteFlags
	agent string
}

func (a *app) suggestCommand() *cobra.Command {
	var flags suggestFlags
	cmd := a.command("suggest SOURCE --block LIST --allow LIST", text.ShortSuggest, text.LongSuggest, 1, 1,
		"crawlpad suggest robots.txt --block waste.txt --allow pages.csv\ncrawlpad suggest robots.txt --block waste.txt --allow sitemap.xml --write")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.block == nil && flags.allow == nil {
			return wrongArguments(cmd)
		}
		return a.suggest(args[0], flags)
	}
	a.addWishFlags(cmd, &flags.wishFlags)
	cmd.Flags().StringVarP(&flags.agent, "agent", "a", "", a.Text(text.FlagSuggestAgent))
	complete(cmd, "agent", tokens)
	a.addRewriteFlags(cmd, &flags.rewriteFlags)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) suggest(name string, flags suggestFlags) error {
	source, before, err := a.openToRewrite(name, flags.rewriteFlags)
	if err != nil {
		return err
	}
	request := suggest.Request{Alone: flags.agent != ""}
	request.Crawlers, err = a.obeying(cmp.Or(flags.agent, crawler.Default))
	if err != nil {
		return err
	}
	err = a.readWishes(flags.wishFlags, source.Origin(), func(e urls.Entry, allow bool) {
		path := strings.Clone(robots.CleanPath(e.URL))
		if allow {
			request.Allow = append(request.Allow, path)
		} else {
			request.Block = append(request.Block, path)
		}
	})
	if err != nil {
		return err
	}
	result, err := suggest.Rules(a.ctx, before, request)
	if err != nil {
		return err
	}
	a.warnOfEach(result.Conflicts, text.SuggestConflict)
	a.warnOfEach(result.Unmet, say.SuggestUnmet)
	wrong := len(result.Conflicts) + len(result.Unmet)
	a.finding(wrong > 0)
	if wrong > 0 && flags.write && !flags.force {
		a.warn(text.SuggestNotWritten.With(wrong))
		return nil
	}
	if wrong == 0 {
		a.warn(text.SuggestConfirmed.With(report.CrawlerNames(request.Crawlers), len(request.Block), len(request.Allow)))
	}
	return a.deliver(source, before, result.File, flags.rewriteFlags, store.Origin{Command: "suggest --write"})
}

func (a *app) warnOfEach(paths []string, message fact.Msg1[string]) {
	const most = 100
	for _, path := range paths[:min(len(paths), most)] {
		a.warn(message.With(path))
	}
	if len(paths) > most {
		a.warn(text.SuggestMore.With(len(paths) - most))
	}
}
