package org.rig2d.runtime.internal.draw;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Graphics memory that is held on behalf of some objects. It is freed when its object is gone, or on request. */
final class GpuResources<K, V> {
    private final Map<K, Resident> byOwner = new WeakHashMap<>();
    private final Set<Resident> all = new HashSet<>();
    private final ReferenceQueue<K> gone = new ReferenceQueue<>();
    private final Consumer<V> freeing;

    GpuResources(Consumer<V> freeing) {
        this.freeing = freeing;
    }

    /** Counts as a use. */
    @Nullable
    V get(K owner) {
        Resident resident = byOwner.get(owner);
        if (resident == null) {
            return null;
        }
        resident.used = true;
        return resident.value;
    }

    /** The value must not refer to its owner. */
    V put(K owner, V value) {
        Resident resident = new Resident(owner, value);
        byOwner.put(owner, resident);
        all.add(resident);
        return value;
    }

    void free(K owner) {
        Resident resident = byOwner.get(owner);
        if (resident != null) {
            resident.free();
        }
    }

    void freeOrphans() {
        for (Reference<? extends K> orphan = gone.poll(); orphan != null; orphan = gone.poll()) {
            ((GpuResources<?, ?>.Resident) orphan).free();
        }
    }

    /** Frees what has not been used since the last call. */
    void freeUnused() {
        for (Resident resident : new ArrayList<>(all)) {
            if (!resident.used) {
                resident.free();
            }
            resident.used = false;
        }
    }

    void freeAll() {
        new ArrayList<>(all).forEach(Resident::free);
    }

    private final class Resident extends WeakReference<K> {
        private final V value;
        private boolean used = true;

        Resident(K owner, V value) {
            super(owner, gone);
            this.value = value;
        }

        void free() {
            if (all.remove(this)) {
                byOwner.remove(get());
                freeing.accept(value);
            }
        }
    }
}
