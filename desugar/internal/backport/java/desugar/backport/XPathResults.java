package desugar.backport;

import java.util.Iterator;
import java.util.stream.IntStream;
import javax.xml.namespace.QName;
import javax.xml.xpath.XPathEvaluationResult;
import javax.xml.xpath.XPathEvaluationResult.XPathResultType;
import javax.xml.xpath.XPathException;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Evaluates an expression to a class, through the older methods, which take the name of a type. */
final class XPathResults {
    static <T> T evaluate(XPathExpression expression, Object item, Class<T> type) throws XPathExpressionException {
        QName name = XPathResultType.getQNameType(type);
        if (name == null) {
            throw new IllegalArgumentException("UnSupported Return Type : " + type);
        } else if (type == XPathEvaluationResult.class) {
            // A source can be read only once.
            return type.cast(ofAnyType(expression, item instanceof InputSource ? evaluate(XPathFactory.newDefaultInstance().newXPath().compile("/"), item, Node.class) : item));
        }
        Object value = item instanceof InputSource ? expression.evaluate((InputSource) item, name) : expression.evaluate(item, name);
        if (type == Integer.class) {
            return type.cast(((Number) value).intValue());
        } else if (type == Long.class) {
            return type.cast(((Number) value).longValue());
        }
        return type.cast(type == XPathNodes.class ? new Nodes((NodeList) value) : value);
    }

    /** Only its refusal to make nodes of a result tells that result's type. */
    private static Result ofAnyType(XPathExpression expression, Object item) throws XPathExpressionException {
        try {
            return new Result(XPathResultType.NODESET, evaluate(expression, item, XPathNodes.class));
        } catch (XPathExpressionException e) {
            String refusal = String.valueOf(e.getMessage());
            if (refusal.contains("#BOOLEAN")) {
                return new Result(XPathResultType.BOOLEAN, evaluate(expression, item, Boolean.class));
            } else if (refusal.contains("#NUMBER")) {
                return new Result(XPathResultType.NUMBER, evaluate(expression, item, Double.class));
            } else if (refusal.contains("#STRING")) {
                return new Result(XPathResultType.STRING, evaluate(expression, item, String.class));
            }
            throw e;
        }
    }

    private static final class Result implements XPathEvaluationResult<Object> {
        private final XPathResultType type;
        private final Object value;

        Result(XPathResultType type, Object value) {
            this.type = type;
            this.value = value;
        }

        @Override
        public XPathResultType type() {
            return type;
        }

        @Override
        public Object value() {
            return value;
        }
    }

    private static final class Nodes implements XPathNodes {
        private final NodeList nodes;

        Nodes(NodeList nodes) {
            this.nodes = nodes;
        }

        @Override
        public Iterator<Node> iterator() {
            return IntStream.range(0, size()).mapToObj(nodes::item).iterator();
        }

        @Override
        public int size() {
            return nodes.getLength();
        }

        @Override
        public Node get(int index) throws XPathException {
            if (index < 0 || index >= size()) {
                throw new IndexOutOfBoundsException("Index " + index + " is out of bounds");
            }
            return nodes.item(index);
        }
    }
}
