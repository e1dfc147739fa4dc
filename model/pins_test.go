package model

import "testing"

func TestCarriedPinsReplaceThoseThatAskTheSame(t *testing.T) {
	there, err := ParsePins("# kept\nallow Googlebot /a\nallow bingbot /a\nblock googlebot https://example.com/b\n")
	if err != nil {
		t.Fatal(err)
	}
	carried := Pins{List: []Pin{{Agent: "Googlebot", URL: "/a"}, {Allowed: true, Agent: "Googlebot", URL: "/b"}}}
	want := "# kept\nallow bingbot /a\nblock Googlebot /a\nallow Googlebot /b\n"
	if got := there.with(carried.List...).Text(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
