package utilities;

import com.sun.net.httpserver.HttpServer;
import java.io.*;
import java.net.*;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.*;
import java.security.cert.Certificate;
import java.security.spec.*;
import java.time.Instant;
import java.time.chrono.JapaneseEra;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.*;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSessionContext;
import javax.security.auth.Subject;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.parsers.*;
import javax.xml.stream.*;
import javax.xml.transform.TransformerFactory;
import javax.xml.validation.SchemaFactory;
import javax.xml.xpath.*;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

public class Main {
    public static class Echo implements ToolProvider {
        public String name() { return "echo"; }
        public int run(PrintWriter out, PrintWriter err, String... arguments) {
            out.println(String.join(" ", arguments));
            return arguments.length;
        }
    }

    static class Session implements SSLSession {
        public byte[] getId() { return null; }
        public SSLSessionContext getSessionContext() { return null; }
        public long getCreationTime() { return 0; }
        public long getLastAccessedTime() { return 0; }
        public void invalidate() {}
        public boolean isValid() { return false; }
        public void putValue(String name, Object value) {}
        public Object getValue(String name) { return null; }
        public void removeValue(String name) {}
        public String[] getValueNames() { return null; }
        public Certificate[] getPeerCertificates() { return null; }
        public Certificate[] getLocalCertificates() { return null; }
        public Principal getPeerPrincipal() { return null; }
        public Principal getLocalPrincipal() { return null; }
        public String getCipherSuite() { return null; }
        public String getProtocol() { return null; }
        public String getPeerHost() { return null; }
        public int getPeerPort() { return 0; }
        public int getPacketBufferSize() { return 0; }
        public int getApplicationBufferSize() { return 0; }
    }

    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("utilities", "");
        try {
            files(file);
            security(file);
        } finally {
            Files.delete(file);
        }
        logging();
        network();
        text();
        xml();
        ToolProvider echo = ToolProvider.findFirst("echo").orElseThrow();
        show(() -> echo.run(System.out, System.err, "a", "b") + " " + echo.description() + " " + ToolProvider.findFirst("other"));
        show(() -> IntStream.range(0, 4).mapMulti((n, sink) -> IntStream.range(0, n).forEach(sink)).boxed().toList());
        show(() -> LongStream.of(1, 2).mapMulti((n, sink) -> sink.accept(n << 40)).sum() + " " + DoubleStream.of(1, 2).mapMulti((n, sink) -> sink.accept(n / 4)).sum());
        show(() -> Serial.class.isAnnotation());
        Error cause = new Error("cause");
        for (Exception e : List.of(new InvalidClassException("text", cause), new InvalidClassException("Name", "text", cause), new InvalidObjectException("text", cause),
                new SocketException(cause), new InvalidParameterException("text", cause), new ObjectStreamException(cause) {})) {
            show(() -> e.getMessage() + " " + e.getCause());
        }
        for (int count : new int[] {-1, 0, 2}) {
            show(() -> new IntSummaryStatistics(count, 1, 5, 6));
            show(() -> new LongSummaryStatistics(count, 5, 1, 6));
            show(() -> new DoubleSummaryStatistics(count, 1, 5, 6.5));
            show(() -> new DoubleSummaryStatistics(count, 1, 5, Double.NaN));
        }
    }

    static void files(Path file) throws Exception {
        try (var formatter = new Formatter(file.toString(), StandardCharsets.UTF_16BE, Locale.GERMANY)) {
            formatter.format("%.1f", 1.5);
        }
        show(() -> Arrays.toString(Files.readAllBytes(file)));
        var provider = file.getFileSystem().provider();
        show(() -> provider.exists(file) + " " + provider.exists(Path.of(file + "x"), LinkOption.NOFOLLOW_LINKS));
        show(() -> provider.readAttributesIfExists(file, BasicFileAttributes.class).size() + " " + provider.readAttributesIfExists(Path.of(file + "x"), BasicFileAttributes.class));
        try (var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            var mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, 64);
            show(() -> mapped.force(1, 2) == mapped);
            show(() -> mapped.force(60, 5));
            show(() -> mapped.slice(1, 3).get(0));
            for (int unit : new int[] {1, 3, 8, 64}) {
                show(() -> mapped.alignmentOffset(5, unit) + " " + mapped.position(3).limit(60).alignedSlice(unit).capacity());
            }
        }
        var bytes = new ByteArrayOutputStream();
        var properties = new Properties();
        properties.put("key", "value");
        properties.storeToXML(bytes, null, StandardCharsets.UTF_16);
        properties.clear();
        properties.loadFromXML(new ByteArrayInputStream(bytes.toByteArray()));
        show(() -> properties + " " + new PrintStream(bytes, false, StandardCharsets.UTF_16LE).charset());
    }

    static void security(Path file) throws Exception {
        char[] password = "password".toCharArray();
        show(() -> KeyStore.getInstance(file.toFile(), password));
        show(() -> KeyStore.getInstance(new File(file + "x"), password));
        for (String type : List.of("JKS", "JCEKS", "PKCS12")) {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            try (var out = Files.newOutputStream(file)) {
                store.store(out, password);
            }
            show(() -> KeyStore.getInstance(file.toFile(), password).getType().toUpperCase(Locale.ROOT));
        }
        for (String algorithm : new String[] {"RSA", "", null}) {
            show(() -> new PKCS8EncodedKeySpec(new byte[1], algorithm).getAlgorithm() + new X509EncodedKeySpec(new byte[1], algorithm).getAlgorithm());
        }
        show(() -> new X509EncodedKeySpec(new byte[1]).getAlgorithm());
        for (String version : new String[] {"2", "1.2.3", "9-ea", "1.5+4", "1.5-SNAPSHOT", "x", "1.x"}) {
            Provider provider = new Provider("Name", version, "info") {};
            show(() -> provider + " " + provider.getVersionStr() + " " + provider.getVersion() + " " + provider.isConfigured());
        }
        show(() -> new Provider("Name", 1.5, "info") {}.getVersionStr());
        var permissions = new Permissions();
        permissions.add(new AllPermission());
        show(() -> permissions.elementsAsStream().count());
        show(((SSLSession) new Session())::getPeerCertificateChain);
        var subject = new Subject();
        show(() -> Subject.current() + " " + Subject.callAs(subject, () -> Subject.current() == subject));
        show(() -> Subject.callAs(subject, () -> { throw new IOException(); }));
        show(() -> Subject.callAs(subject, () -> { throw new IllegalStateException(); }));
    }

    @SuppressWarnings("deprecation")
    static void logging() {
        var record = new LogRecord(Level.INFO, "text");
        record.setInstant(Instant.ofEpochSecond(5, 123_456_789));
        show(() -> record.getInstant() + " " + record.getMillis());
        record.setMillis(7);
        show(record::getInstant);
        for (long id : new long[] {3, 1L << 40}) {
            show(() -> record.setLongThreadID(id).getLongThreadID() + " " + record.getThreadID());
        }
        record.setThreadID(9);
        show(record::getLongThreadID);
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(new Handler() {
            public void publish(LogRecord r) { System.out.println(r.getSourceClassName() + " " + r.getSourceMethodName() + " " + r.getThrown() + Arrays.toString(r.getParameters())); }
            public void flush() {}
            public void close() {}
        });
        logger.logrb(Level.INFO, (ResourceBundle) null, "key", 1, 2);
        logger.logrb(Level.INFO, (ResourceBundle) null, "key", new Error());
    }

    static void network() throws Exception {
        for (String literal : new String[] {"1.2.3.4", "1.2.3", "1", "010.1", "0x7f.1", "256.1.1.1", "1.2.3.4.", "1..2", "4294967296", "", "+1", "::1", "[::1]", "::ffff:1.2.3.4", "1::2::3", "[1.2.3.4]"}) {
            show(() -> InetAddress.ofLiteral(literal));
            show(() -> Inet4Address.ofLiteral(literal) + " " + Inet4Address.ofPosixLiteral(literal));
            show(() -> Inet4Address.ofPosixLiteral(literal));
            show(() -> Inet6Address.ofLiteral(literal));
        }
        show(() -> NetworkInterface.networkInterfaces().filter(n -> n.subInterfaces().count() >= 0).flatMap(NetworkInterface::inetAddresses).anyMatch(InetAddress::isLoopbackAddress));
        var done = new CountDownLatch(1);
        var server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0, "/", exchange -> {
            System.out.println("handler");
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        }, com.sun.net.httpserver.Filter.afterHandler("after", exchange -> done.countDown()),
                com.sun.net.httpserver.Filter.beforeHandler("before", exchange -> System.out.println("before")));
        server.start();
        try {
            show(((HttpURLConnection) URI.create("http://127.0.0.1:" + server.getAddress().getPort()).toURL().openConnection(Proxy.NO_PROXY))::getResponseCode);
            done.await();
        } finally {
            server.stop(0);
        }
    }

    static void text() {
        show(() -> Currency.getInstance("AUD").getNumericCodeAsString() + " " + JapaneseEra.REIWA.getValue() + " " + Currency.availableCurrencies().anyMatch(Currency.getInstance("EUR")::equals));
        show(() -> Locale.availableLocales().anyMatch(Locale.US::equals) + " " + TimeZone.availableIDs().anyMatch("UTC"::equals) + " " + TimeZone.availableIDs(3_600_000).anyMatch("UTC"::equals));
        show(() -> Character.codePointOf(" latin small letter a") + " " + Character.codePointOf("GOTHIC LETTER AHSA"));
        show(() -> IntStream.iterate(0, c -> c < 0x20000, c -> c + 3).map(c -> c * ((Character.isEmoji(c) ? 1 : 0) + (Character.isEmojiPresentation(c) ? 2 : 0) + (Character.isEmojiModifier(c) ? 4 : 0)
                + (Character.isEmojiModifierBase(c) ? 8 : 0) + (Character.isEmojiComponent(c) ? 16 : 0) + (Character.isExtendedPictographic(c) ? 32 : 0))).sum());
        Pattern pattern = Pattern.compile("(?<key>\\w+)(=)(?<value>\\d)?");
        var matcher = pattern.matcher("a=1 b=");
        show(() -> new TreeMap<>(pattern.namedGroups()) + " " + new TreeMap<>(matcher.namedGroups()) + " " + Pattern.compile("a").namedGroups());
        show(() -> matcher.toMatchResult().hasMatch());
        MatchResult result = matcher.find() ? matcher.toMatchResult() : null;
        show(() -> result.hasMatch() + " " + result.group("key") + " " + result.start("value") + " " + result.end("value"));
        show(() -> result.group("other"));
        show(() -> matcher.reset().results().map(each -> each.group("key") + each.group("value")).toList());
        show(() -> new Scanner("a=1 b=").findAll(pattern).toList().get(0).group("key"));
        show(() -> new Scanner("ab 12 c").findAll("\\d+|[a-z]").map(MatchResult::group).toList());
    }

    static void xml() {
        show(() -> List.of(DocumentBuilderFactory.newDefaultInstance().getClass(), SAXParserFactory.newDefaultInstance().getClass(), SchemaFactory.newDefaultInstance().getClass(),
                DatatypeFactory.newDefaultInstance().getClass(), TransformerFactory.newDefaultInstance().getClass(), XMLInputFactory.newDefaultFactory().getClass(),
                XMLOutputFactory.newDefaultFactory().getClass(), XMLEventFactory.newDefaultFactory().getClass()));
        show(() -> DocumentBuilderFactory.newNSInstance().isNamespaceAware() + " " + SAXParserFactory.newDefaultNSInstance().isNamespaceAware());
        var xpath = XPathFactory.newDefaultInstance().newXPath();
        for (String expression : List.of("/a/b", "/c", "count(//b)", "string(1)", "1 = 1", "/a[")) {
            show(() -> {
                XPathEvaluationResult<?> result = xpath.evaluateExpression(expression, new InputSource(new StringReader("<a><b/><b/></a>")));
                return result.type() + " " + (result.value() instanceof XPathNodes nodes ? nodes.size() + " " + nodes.iterator().hasNext() : result.value());
            });
        }
        show(() -> xpath.evaluateExpression("//b", new InputSource(new StringReader("<a><b/></a>")), XPathNodes.class).get(0).getNodeName());
        for (Class<?> type : List.of(String.class, Integer.class, Long.class, Double.class, Boolean.class, Node.class, List.class)) {
            show(() -> xpath.evaluateExpression("/a/@n", new InputSource(new StringReader("<a n='2.5'/>")), type));
            show(() -> xpath.compile("/a/@n").evaluateExpression(new InputSource(new StringReader("<a n='2.5'/>")), type));
        }
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e.getClass());
        }
    }
}
