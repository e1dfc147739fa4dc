package cli

import (
	"cmp"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"crawlpad/ui/course"
	"crawlpad/ui/serve"
	"crawlpad/ui/text"
)

func (a *app) serveCommand() *cobra.Command {
	config := serve.Config{Limits: serve.DefaultLimits()}
	var folder string
	cmd := a.command("serve [FILE]", text.ShortServe, text.LongServe, 0, 1, "crawlpad serve /var/www/robots.txt\ncrawlpad serve --class monday --listen :23234")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lessons, err := loadCourse(folder)
		if err != nil {
			return err
		}
		home, _ := os.UserHomeDir() // without one, the error names the file that is then missing
		config.Keys = cmp.Or(config.Keys, filepath.Join(home, ".ssh", "authorized_keys"))
		config.File, config.Course, config.Home, config.Hosts = append(args, "")[0], lessons, a.env.Home, a.env.Hosts
		_, err = os.Stat("robots.txt")
		if config.File == "" && config.Class == "" && (err == nil || !config.Guests) {
			config.File = "robots.txt"
		}
		if !cmd.Flags().Changed("seed") {
			config.Seed = course.NewSeed()
		}
		config.Printer, config.Out, config.Log = a.Printer, a.stdout, a.stderr
		if cmd.Flags().Changed("theme") {
			config.Theme = a.theme
		}
		server, err := serve.Listen(config)
		if err != nil {
			return err
		}
		a.env.Hosts.PromptOn(nil) // nobody is there to answer later
		ctx, stop := signal.NotifyContext(a.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return server.Serve(ctx)
	}
	flags := cmd.Flags()
	flags.StringVar(&config.Listen, "listen", "127.0.0.1:23234", a.Text(text.FlagListen))
	flags.StringVar(&config.Keys, "authorized-keys", "", a.Text(text.FlagAuthorizedKeys))
	flags.BoolVar(&config.Guests, "guests", false, a.Text(text.FlagGuests))
	flags.StringVar(&config.Class, "class", "", a.Text(text.FlagClass))
	flags.IntVar(&config.Limits.Learners, "max-learners", config.Limits.Learners, a.Text(text.FlagMaxLearners))
	flags.Uint64Var(&config.Seed, "seed", 0, a.Text(text.FlagClassSeed))
	flags.StringVar(&folder, "course", "", a.Text(text.FlagCourse))
	flags.IntVar(&config.Limits.Clients, "max-clients", config.Limits.Clients, a.Text(text.FlagMaxClients))
	flags.DurationVar(&config.Limits.Idle, "idle", config.Limits.Idle, a.Text(text.FlagIdle))
	return cmd
}
