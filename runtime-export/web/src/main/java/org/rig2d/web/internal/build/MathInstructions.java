package org.rig2d.web.internal.build;

import java.util.Map;
import org.rig2d.web.internal.Substitutes;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCInlineIntrinsic;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.ValueType;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Compiles the {@link Substitutes} for {@code Math} to one instruction each. TeaVM's own call JavaScript for a root or a
 * floor, branch for an absolute value, and round halves away from zero, where the JVM rounds them to even.
 */
public final class MathInstructions implements TeaVMPlugin {
    private static final Map<String, WasmFloatUnaryOperation> OPERATIONS = Map.of(
            "abs", WasmFloatUnaryOperation.ABS,
            "ceil", WasmFloatUnaryOperation.CEIL,
            "floor", WasmFloatUnaryOperation.FLOOR,
            "rint", WasmFloatUnaryOperation.NEAREST,
            "sqrt", WasmFloatUnaryOperation.SQRT);

    private static final WasmGCInlineIntrinsic INSTRUCTION = (call, context, code) -> {
        boolean single = call.getMethod().getReturnType().equals(ValueType.FLOAT);
        context.generate(code, call.getArguments().get(0));
        code.floatUnary(
                single ? WasmFloatType.FLOAT32 : WasmFloatType.FLOAT64,
                OPERATIONS.get(call.getMethod().getName()));
    };

    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, registry) -> registry.inlineIntrinsics()
                    .registerIntrinsic(
                            Substitutes.class, INSTRUCTION, OPERATIONS.keySet().toArray(String[]::new)));
        }
    }
}
