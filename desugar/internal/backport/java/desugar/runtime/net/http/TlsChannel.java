package desugar.runtime.net.http;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.util.Collections;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLEngineResult.Status;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;

/** TLS over a blocking channel. It uses an engine, as the JDK's client does, so trust and key managers get the same calls. */
final class TlsChannel implements ByteChannel {
    private static final String[] PARAMETERS = {
        "AlgorithmConstraints", "ApplicationProtocols", "EnableRetransmissions", "EndpointIdentificationAlgorithm", "MaximumPacketSize",
        "NamedGroups", "SNIMatchers", "ServerNames", "SignatureSchemes", "UseCipherSuitesOrder",
    };

    private final ByteChannel transport;
    private final SSLEngine engine;

    /** This guards {@code incoming} and {@code plain}, which are kept ready to be read. It is taken before {@code writing}. */
    private final ReentrantLock reading = new ReentrantLock();
    private final Object writing = new Object();
    private ByteBuffer incoming;
    private ByteBuffer plain;
    private ByteBuffer outgoing;

    /** Shakes hands. */
    TlsChannel(ByteChannel transport, SSLEngine engine) throws IOException {
        this.transport = transport;
        this.engine = engine;
        incoming = ByteBuffer.allocate(session().getPacketBufferSize()).flip();
        plain = ByteBuffer.allocate(session().getApplicationBufferSize()).flip();
        outgoing = ByteBuffer.allocate(session().getPacketBufferSize());
        try {
            engine.beginHandshake();
            for (respond(); engine.getHandshakeStatus() != HandshakeStatus.NOT_HANDSHAKING; respond()) {
                if (!unwrap()) {
                    throw new SSLHandshakeException("Remote host terminated the handshake");
                }
            }
        } catch (SSLException e) {
            sendAlert();
            throw e;
        } catch (IOException e) {
            throw (SSLHandshakeException) new SSLHandshakeException("Remote host terminated the handshake").initCause(e);
        }
    }

    static SSLEngine engineFor(Route route, SSLContext context, SSLParameters configured) {
        boolean isIpv6 = route.host.startsWith("[");
        String host = isIpv6 ? route.host.substring(1, route.host.length() - 1) : route.host.replaceFirst("\\.$", "");
        SSLParameters parameters = copyOf(configured);
        if (!NetProperties.isSet("jdk.internal.httpclient.disableHostnameVerification")) {
            parameters.setEndpointIdentificationAlgorithm("HTTPS");
        }
        if (!isIpv6 && !host.matches("[0-9.]+")) {
            parameters.setServerNames(Collections.singletonList(new SNIHostName(host)));
        }
        try {
            SSLParameters.class.getMethod("setApplicationProtocols", String[].class).invoke(parameters, (Object) new String[] {"http/1.1"});
        } catch (ReflectiveOperationException beforeAlpn) {
            // A server assumes HTTP/1.1 anyway.
        }
        SSLEngine engine = context.createSSLEngine(host, route.port);
        engine.setUseClientMode(true);
        engine.setSSLParameters(parameters);
        return engine;
    }

    /** Copies every parameter that the running Java has. */
    static SSLParameters copyOf(SSLParameters original) {
        SSLParameters copy = new SSLParameters(original.getCipherSuites(), original.getProtocols());
        if (original.getNeedClientAuth()) {
            copy.setNeedClientAuth(true);
        } else {
            copy.setWantClientAuth(original.getWantClientAuth());
        }
        for (String name : PARAMETERS) {
            try {
                Method getter = SSLParameters.class.getMethod("get" + name);
                SSLParameters.class.getMethod("set" + name, getter.getReturnType()).invoke(copy, getter.invoke(original));
            } catch (NoSuchMethodException newer) {
                continue;
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return copy;
    }

    SSLSession session() {
        return engine.getSession();
    }

    boolean hasInput() {
        return plain.hasRemaining() || incoming.hasRemaining() || engine.isInboundDone();
    }

    private void sendAlert() {
        try {
            engine.closeOutbound();
            wrap(ByteBuffer.allocate(0));
        } catch (IOException ignored) {
            // The alert is a courtesy to the server.
        }
    }

    /** Does all that a handshake needs, up to the point where it needs input. */
    private void respond() throws IOException {
        while (true) {
            HandshakeStatus status = engine.getHandshakeStatus();
            Runnable task = status == HandshakeStatus.NEED_TASK ? engine.getDelegatedTask() : null;
            if (task != null) {
                task.run();
            } else if (status != HandshakeStatus.NEED_WRAP || wrap(ByteBuffer.allocate(0)).getStatus() == Status.CLOSED) {
                return;
            }
        }
    }

    private SSLEngineResult wrap(ByteBuffer source) throws IOException {
        synchronized (writing) {
            SSLEngineResult result = engine.wrap(source, outgoing.clear());
            while (result.getStatus() == Status.BUFFER_OVERFLOW) {
                outgoing = ByteBuffer.allocate(2 * outgoing.capacity());
                result = engine.wrap(source, outgoing);
            }
            for (outgoing.flip(); outgoing.hasRemaining(); ) {
                transport.write(outgoing);
            }
            return result;
        }
    }

    /** Takes in one record, and returns false at the end of the input. */
    private boolean unwrap() throws IOException {
        while (true) {
            Status status;
            try {
                status = engine.unwrap(incoming, plain.compact()).getStatus();
            } finally {
                plain.flip();
            }
            if (status == Status.BUFFER_OVERFLOW) {
                plain = enlarged(plain);
            } else if (status != Status.BUFFER_UNDERFLOW) {
                return status == Status.OK;
            } else if (incoming.remaining() == incoming.capacity()) {
                incoming = enlarged(incoming);
            } else {
                try {
                    if (transport.read(incoming.compact()) < 0) {
                        return false;
                    }
                } finally {
                    incoming.flip();
                }
            }
        }
    }

    private static ByteBuffer enlarged(ByteBuffer buffer) {
        return ByteBuffer.allocate(2 * buffer.capacity()).put(buffer).flip();
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        reading.lock();
        try {
            while (!plain.hasRemaining()) {
                if (!unwrap()) {
                    return -1;
                }
                respond();
            }
            int count = Math.min(plain.remaining(), target.remaining());
            target.put(plain.array(), plain.position(), count);
            plain.position(plain.position() + count);
            return count;
        } finally {
            reading.unlock();
        }
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        SSLEngineResult result = wrap(source);
        if (result.getStatus() == Status.CLOSED) {
            throw new SSLException("TLS connection closed");
        }
        respond();
        if (result.bytesConsumed() == 0 && engine.getHandshakeStatus() == HandshakeStatus.NEED_UNWRAP) {
            continueRenegotiation();
        }
        return result.bytesConsumed();
    }

    /** A reading thread, if there is one, takes in the server's part. */
    private void continueRenegotiation() throws IOException {
        if (!reading.tryLock()) {
            LockSupport.parkNanos(1_000_000);
            return;
        }
        try {
            if (engine.getHandshakeStatus() == HandshakeStatus.NEED_UNWRAP && !unwrap()) {
                throw new SSLHandshakeException("Remote host terminated the handshake");
            }
        } finally {
            reading.unlock();
        }
    }

    @Override
    public boolean isOpen() {
        return transport.isOpen();
    }

    @Override
    public void close() throws IOException {
        transport.close();
    }
}
