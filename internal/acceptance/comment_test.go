package acceptance_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cli"
	mock "github.com/trueplan/trueplan/internal/comment/commenttest"
)

func TestCommentPostsTheMarkdownThenGates(t *testing.T) {
	shop := []string{root + "examples/shop/plan.json", "--source", root + "examples/shop/plan.tfplan"}
	for host, variable := range map[string]string{"github": "GITHUB_TOKEN", "gitlab": "GITLAB_TOKEN"} {
		server := mock.Start(t, host)
		t.Setenv(variable, mock.UserToken)
		comment := func(wantCode int, wantSaid string, args ...string) string {
			t.Helper()
			var stdout, stderr bytes.Buffer
			target := []string{"comment", "--no-user-rules", "--host", host, "--api-url", server.API, "--repo", mock.Repository, "--pr", strconv.Itoa(mock.Number)}
			code := cli.Run(t.Context(), append(target, args...), nil, &stdout, &stderr)
			if code != wantCode || !strings.Contains(stderr.String(), wantSaid) || stdout.Len() > 0 || len(server.Comments()) != 1 {
				t.Fatalf("%s %v: exit %d, %d comments\n%s%s", host, args, code, len(server.Comments()), &stdout, &stderr)
			}
			return server.Comments()[0].Body
		}
		want, _, _ := run(t, append(shop, "--format", "markdown")...)
		if body := comment(2, "created the comment", append(shop, "--fail-on", "needless")...); !strings.Contains(body, want) {
			t.Errorf("the comment is:\n%s", body)
		}
		comment(1, "missing.json", "missing.json")
		body := comment(0, "edited the comment", root+"testdata/plan-2550.json.gz", "--budget", "3000")
		if len(body) > 3000 || !strings.Contains(body, "Left out to fit 3000 bytes") {
			t.Errorf("the comment has %d bytes:\n%s", len(body), body)
		}
	}
}
