package desugar.runtime.javax.xml.xpath;

import desugar.backport.Replaces;
import javax.xml.namespace.QName;
import javax.xml.xpath.XPathConstants;
import org.w3c.dom.Node;

@Replaces(javax.xml.xpath.XPathEvaluationResult.class)
public interface XPathEvaluationResult<T> {
    enum XPathResultType {
        ANY, BOOLEAN, NUMBER, STRING, NODESET, NODE;

        public static QName getQNameType(Class<?> type) {
            if (type == Double.class || type == Integer.class || type == Long.class || type == Number.class) {
                return XPathConstants.NUMBER;
            } else if (type == String.class || type == Boolean.class) {
                return type == String.class ? XPathConstants.STRING : XPathConstants.BOOLEAN;
            } else if (XPathEvaluationResult.class.isAssignableFrom(type)) {
                return new QName("http://www.w3.org/1999/XSL/Transform", "any");
            }
            return XPathNodes.class.isAssignableFrom(type) ? XPathConstants.NODESET : Node.class.isAssignableFrom(type) ? XPathConstants.NODE : null;
        }
    }

    XPathResultType type();

    T value();
}
