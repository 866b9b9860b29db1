package org.rig2d.web.internal.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM take the classes of {@code org.rig2d.web.internal.regex} for Java's. It must come first on the class path. */
public final class BrowserRegex extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("java.util.regex.Pattern").or(named("java.util.regex.Matcher")))
                .replacePackage("java.util.regex", "org.rig2d.web.internal.regex");
    }
}
