// Package page tests the HTML report in headless Chromium. With
// TRUEPLAN_SCREENSHOTS set to a folder, it leaves pictures there.
package page

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
)

// browser is shared by the tests, and starts at the first that opens a page.
var browser context.Context

func TestMain(m *testing.M) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(os.Getenv("TRUEPLAN_CHROMIUM")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	status := m.Run()
	_ = chromedp.Cancel(browser)
	release()
	os.Exit(status)
}

// tab fails its test if a page throws, breaks its own policy, or asks for any other file.
type tab struct {
	testing.TB
	ctx   context.Context
	loads int
}

func newTab(t testing.TB) *tab {
	lab.Installed(t, "TRUEPLAN_CHROMIUM")
	lab.Must(t, chromedp.Do(browser))
	var lock sync.Mutex
	var faults []string
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithListener(func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, event.ExceptionDetails.Text+" "+event.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			if event.Entry.Level == "error" {
				faults = append(faults, event.Entry.Text)
			}
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; !strings.HasSuffix(url, "-report.html") && url != "data:," {
				faults = append(faults, "a request for "+url)
			}
		}
	}))
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute) // only to end a hung test
	t.Cleanup(func() {
		closeTab()
		cancel()
		lock.Lock()
		defer lock.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	tab := &tab{TB: t, ctx: ctx}
	tab.do(chromedp.EmulateViewport(1360, 900))
	return tab
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	lab.Must(t, chromedp.Do(t.ctx, steps...))
}

func (t *tab) open(r *report.Report, fragment string) *tab {
	t.Helper()
	var page bytes.Buffer
	lab.Must(t, render.HTML(&page, r))
	t.loads++
	path := filepath.Join(t.TempDir(), fmt.Sprint(t.loads, "-report.html"))
	lab.Must(t, os.WriteFile(path, page.Bytes(), 0o644))
	t.do(chromedp.Navigate("file://" + filepath.ToSlash(path) + fragment))
	return t
}

// press sends each key's text with its keydown, as a keyboard does, so that the page can keep it from being typed.
func (t *tab) press(keys string) {
	t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = kb.Keys[key].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(t.ctx, input.DispatchKeyEvent, *event)
			lab.Must(t, err)
		}
	}
}

func (t *tab) click(selector string) {
	t.Helper()
	t.do(chromedp.Click(chromedp.CSS(selector)))
}

// value waits out the events that the last step set off, such as an element's toggle.
func (t *tab) value(expression string) string {
	t.Helper()
	settled := "new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => String(" + expression + "))"
	got, err := chromedp.Run(t.ctx, chromedp.Evaluate[string](settled, chromedp.EvalAwaitPromise))
	lab.Must(t, err)
	return got
}

func (t *tab) holds(expression, want string) {
	t.Helper()
	got := t.value(expression)
	for deadline := time.Now().Add(20 * time.Second); got != want && time.Now().Before(deadline); {
		got = t.value(expression)
	}
	if got != want {
		t.Fatalf("%s is %q, want %q", expression, got, want)
	}
}

// shows checks the text of each visible element that the selector finds.
func (t *tab) shows(selector string, want ...string) {
	t.Helper()
	t.holds(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => e.textContent).join(" | ")`, selector), strings.Join(want, " | "))
}

func (t *tab) picture(name string) {
	t.Helper()
	if folder := os.Getenv("TRUEPLAN_SCREENSHOTS"); folder != "" {
		image, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
		lab.Must(t, err)
		lab.Must(t, os.WriteFile(filepath.Join(folder, name+".png"), image, 0o644))
	}
}
