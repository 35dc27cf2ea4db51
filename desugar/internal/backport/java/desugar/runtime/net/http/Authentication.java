package desugar.runtime.net.http;

import java.io.IOException;
import java.net.Authenticator;
import java.net.Authenticator.RequestorType;
import java.net.PasswordAuthentication;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Basic authentication, which is all that the JDK's client knows, of one exchange with either the server or the proxy. */
final class Authentication {
    private final Authenticator authenticator;
    private final boolean isProxy;
    private final String field;

    /** The client's accepted credentials, by their scope: a proxy, or a directory of a server. */
    private final Map<String, String> accepted;

    private String scope;
    private String credentials;
    private int attempts;

    Authentication(Authenticator authenticator, Map<String, String> accepted, boolean isProxy) {
        this.authenticator = authenticator;
        this.accepted = accepted;
        this.isProxy = isProxy;
        this.field = isProxy ? "Proxy-Authorization" : "Authorization";
    }

    static boolean isDisabledForProxy(String scheme, Route route) {
        return NetProperties.lists(route.isTunnel ? "jdk.http.auth.tunneling.disabledSchemes" : "jdk.http.auth.proxying.disabledSchemes", scheme);
    }

    /** Adds the credentials that were just asked for, or else those that have worked in this scope. */
    void authorize(HttpRequest request, Route route, Map<String, String> fields) {
        if (authenticator == null || isProxy && route.proxy == null) {
            return;
        }
        String wanted = isProxy ? "proxy " + route.proxy + "/" : directoryOf(request.uri());
        if (!wanted.equals(scope)) {
            scope = wanted;
            credentials = null;
            attempts = 0;
            for (int slash = scope.length() - 1; slash >= 0 && credentials == null; slash = scope.lastIndexOf('/', slash - 1)) {
                credentials = accepted.get(scope.substring(0, slash + 1));
            }
        }
        if (credentials != null) {
            fields.put(field, credentials);
        }
    }

    private static String directoryOf(URI uri) {
        String path = uri.normalize().getRawPath();
        return Route.originOf(uri) + (path == null || path.isEmpty() ? "/" : path.substring(0, path.lastIndexOf('/') + 1));
    }

    /** Returns whether the request is to be sent again, with new credentials. */
    boolean answer(HttpRequest request, Route route, HttpResponse.ResponseInfo response) throws IOException {
        if (authenticator == null || isProxy && route.proxy == null || request.headers().map().containsKey(field)) {
            return false;
        }
        int status = response.statusCode();
        if (status != (isProxy ? 407 : 401)) {
            if (attempts > 0 && status != 407) {
                accepted.put(scope, credentials);
            }
            return false;
        }
        String challengeField = isProxy ? "Proxy-Authenticate" : "WWW-Authenticate";
        List<String> challenges = response.headers().allValues(challengeField);
        if (challenges.isEmpty()) {
            throw new IOException(challengeField + " header missing for response code " + status);
        }
        List<String> parameters = basicParametersIn(challenges);
        if (parameters == null || isProxy && isDisabledForProxy("Basic", route)) {
            return false;
        }
        if (credentials != null) {
            accepted.remove(scope, credentials);
        }
        int limit = NetProperties.getInt("jdk.httpclient.auth.retrylimit", 3);
        if (attempts++ > limit) {
            throw new IOException("too many authentication attempts. Limit: " + limit);
        }
        credentials = ask(request.uri(), route, parameters);
        return true;
    }

    private static List<String> basicParametersIn(List<String> challenges) {
        for (String challenge : challenges) {
            String[] schemeAndRest = challenge.split("[ ,]", 2);
            if (schemeAndRest[0].equalsIgnoreCase("Basic")) {
                return Syntax.split(schemeAndRest.length > 1 ? schemeAndRest[1] : "", ',');
            }
        }
        return null;
    }

    private String ask(URI uri, Route route, List<String> parameters) throws IOException {
        PasswordAuthentication answer = authenticator.requestPasswordAuthenticationInstance(
                isProxy ? route.proxy.getHostString() : uri.getHost(), null, isProxy ? route.proxy.getPort() : uri.getPort(),
                isProxy ? "http" : uri.getScheme(), Syntax.unquote(Syntax.parameter(parameters, "realm")), "basic",
                uri.toURL(), isProxy ? RequestorType.PROXY : RequestorType.SERVER);
        if (answer == null) {
            throw new IOException("No credentials provided");
        }
        Charset charset = "UTF-8".equalsIgnoreCase(Syntax.unquote(Syntax.parameter(parameters, "charset"))) ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        return "Basic " + Base64.getEncoder().encodeToString((answer.getUserName() + ":" + new String(answer.getPassword())).getBytes(charset));
    }
}
