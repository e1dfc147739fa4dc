package lesson

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Course is lessons in order.
type Course struct {
	Key     string // under which its progress is remembered
	Lessons []*Lesson
}

// Find gives the place of a lesson, named by its id or its number from 1.
func (c Course) Find(name string) (int, error) {
	n, err := strconv.Atoi(name)
	if err == nil && n >= 1 && n <= len(c.Lessons) {
		return n - 1, nil
	}
	if i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return strings.EqualFold(l.ID, name) }); i >= 0 {
		return i, nil
	}
	return 0, say.CourseNoLesson.With(name, len(c.Lessons))
}

// Next gives the place of the first lesson that is not done, or of the first lesson.
func (c Course) Next(p Progress) int {
	return max(0, slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return !p.Lessons[l.ID].Done }))
}

// LastCore gives the place of the last lesson of the core path, or -1 if the course marks none.
func (c Course) LastCore() int {
	for at, l := range slices.Backward(c.Lessons) {
		if l.Core {
			return at
		}
	}
	return -1
}

//go:embed course/*.toml
var builtIn embed.FS

// BuiltInFiles gives the files of crawlpad's own course, for a trainer to copy.
func BuiltInFiles() fs.FS {
	folder, _ := fs.Sub(builtIn, "course") // the name is well formed
	return folder
}

// BuiltIn gives crawlpad's own course.
func BuiltIn() (Course, error) { return read(BuiltInFiles(), "crawlpad") }

// Load reads a trainer's course from a folder and plays each lesson through. An error names the file and line.
func Load(folder fs.FS, key string) (Course, error) {
	c, err := read(folder, key)
	for _, l := range c.Lessons {
		if err == nil {
			err = l.Verify()
		}
	}
	return c, err
}

// maxLesson is far more than anyone would read in a side panel.
const maxLesson = 1 << 20

func read(folder fs.FS, key string) (Course, error) {
	c := Course{Key: key}
	files, _ := fs.Glob(folder, "*.toml") // the pattern is well formed
	if len(files) == 0 {
		return c, say.CourseEmpty.With(key)
	}
	for _, file := range files {
		info, err := fs.Stat(folder, file)
		if err == nil && info.Size() > maxLesson {
			return c, say.LimitSize.With(file, fact.Size(maxLesson))
		}
		data, err := fs.ReadFile(folder, file)
		if err != nil {
			return c, err
		}
		l, err := Parse(file, string(data))
		if err != nil {
			return c, err
		}
		if slices.ContainsFunc(c.Lessons, func(other *Lesson) bool { return other.ID == l.ID }) {
			return c, l.mistake("", say.CourseTwice.With(l.ID))
		}
		c.Lessons = append(c.Lessons, l)
	}
	return c, nil
}
