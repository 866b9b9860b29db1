package org.rig2d.web.internal.build;

import java.io.File;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Has TeaVM put the shaders' sources into the Wasm file. */
public final class Shaders implements ResourcesPolicy {
    /** The system property that holds the runtime's folder of resources. */
    static final String RESOURCES = "rig2d.web.resources";

    private static final String PACKAGE = "org/rig2d/runtime/internal/draw/";

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.of(Objects.requireNonNull(new File(System.getProperty(RESOURCES), PACKAGE).list()))
                .sorted()
                .map(PACKAGE::concat)
                .toArray(String[]::new);
    }
}
