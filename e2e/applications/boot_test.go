package applications

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestARepackagedSpringBootJarServesRequests(t *testing.T) {
	jvmtest.Slow(t)
	app := filepath.Join(jvmtest.Maven(t, jvmtest.Read(t, "testdata/boot"), "package", "-Dmaven.test.skip"), "target", "app.jar")
	lowered := lower.ToJar(t, app, "--target", "8")
	for _, java := range []int{8, 25} {
		t.Run(fmt.Sprint("on", java), func(t *testing.T) {
			server := start(t, java, lowered)
			for _, exchange := range []struct{ method, path, body, want string }{
				{"POST", "/order", `{"item": "tea", "count": 3}`, `200 {"shop":"corner","item":"tea","total":21}`},
				{"POST", "/order", `{"item": "tea", "count": 0}`, "400"},
				{"GET", "/same", "", "200 true"},
				{"GET", "/", "", "200 Welcome"},
				{"GET", "/none", "", "404"},
			} {
				expect.Equal(t, exchange.path, answer(t, exchange.method, server+exchange.path, exchange.body), exchange.want)
			}
		})
	}
}

// start runs a jar until the test ends, and returns the address on which it listens.
func start(t *testing.T, java int, jar string) string {
	cmd := jvmtest.Java(t, java).Command(t, nil, "-Djava.io.tmpdir="+t.TempDir(), "-jar", jar)
	printed, err := cmd.StdoutPipe()
	expect.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	expect.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // The test's context has killed it by then.
	var log strings.Builder
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if port, isUp := strings.CutPrefix(lines.Text(), "port "); isUp {
			go func() { _, _ = io.Copy(io.Discard, printed) }()
			return "http://127.0.0.1:" + port
		}
		log.WriteString(lines.Text() + "\n")
	}
	t.Fatalf("the server did not start:\n%s", log.String())
	return ""
}

// answer returns the status of a response, and its body if it is a success.
func answer(t *testing.T, method, url, body string) string {
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	expect.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	expect.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	expect.NoError(t, err)
	if response.StatusCode != http.StatusOK {
		return fmt.Sprint(response.StatusCode)
	}
	return fmt.Sprint(response.StatusCode, " ", strings.TrimSpace(string(text)))
}
