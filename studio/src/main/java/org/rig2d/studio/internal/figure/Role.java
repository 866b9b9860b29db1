package org.rig2d.studio.internal.figure;

import java.util.Arrays;

/** What a layer's name says that it shows. */
enum Role {
    HIPS("hip hips pelvis waist shorts 腰"),
    TORSO("body torso chest trunk belly abdomen spine shirt 体 胴 身体"),
    /** The trunk, where no layer is. */
    CLOTHES("dress skirt coat jacket robe armor armour vest belt"),
    NECK("neck 首"),
    HEAD("head skull face 頭 头 顔"),
    SHOULDER("shoulder pauldron 肩"),
    UPPER_ARM("upperarm bicep biceps 上腕"),
    ARM("arm sleeve 腕 臂"),
    LOWER_ARM("forearm lowerarm elbow bracer 前腕"),
    HAND("hand fist glove palm wrist finger fingers thumb 手"),
    UPPER_LEG("thigh upperleg upleg 太もも"),
    LEG("leg 脚 腿"),
    LOWER_LEG("shin calf knee lowerleg 脛"),
    FOOT("foot feet shoe boot ankle toe toes 足 靴"),
    EYES("eye eyes eyelid pupil iris brow brows eyebrow eyebrows glasses 目"),
    NOSE("nose snout beak muzzle cheek cheeks 鼻"),
    MOUTH("mouth lips teeth tongue moustache 口"),
    JAW("jaw chin beard"),
    HAT("hat cap helmet crown hair bangs goggles 髪 帽子"),
    /** What stands up from the head and wobbles. */
    EAR("ear horn antenna tuft feather 耳"),
    COLLAR("scarf collar tie bowtie necklace"),
    TAIL("tail 尻尾 尾"),
    /** What hangs from the back and wobbles. */
    WING("wing cape cloak fin tentacle ponytail braid 翼"),
    PROP("sword gun weapon staff wand axe knife bow shield spear hammer"),
    /** No part of the character: the paper behind it, or a picture of it whole. */
    BACKDROP("background bg backdrop paper complete reference preview assembled sketch guide 背景"),
    /** A dot that marks the joint of the part that it is in. */
    PIVOT("pivot"),
    NONE("");

    private final String words;

    Role(String words) {
        this.words = " " + words + " ";
    }

    static Role of(String word) {
        return Arrays.stream(values())
                .filter(role -> role.words.contains(" " + word + " "))
                .findFirst()
                .orElse(NONE);
    }

    boolean isArm() {
        return compareTo(SHOULDER) >= 0 && compareTo(HAND) <= 0;
    }

    boolean isLeg() {
        return compareTo(UPPER_LEG) >= 0 && compareTo(FOOT) <= 0;
    }

    boolean isOnHead() {
        return compareTo(EYES) >= 0 && compareTo(EAR) <= 0;
    }

    boolean dangles() {
        return this == EAR || this == TAIL || this == WING;
    }
}
