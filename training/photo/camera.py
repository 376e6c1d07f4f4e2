"""What the room's light and a phone's camera do to a scene."""

import cv2
import numpy as np

from referee.photo.poses import Floats
from referee.photo.pyramid import Pixels
from training.photo.chance import Chance


def photographed(chance: Chance, scene: Floats) -> Pixels:
    evening = chance.happens(0.2)
    exposed = _developed(chance, _lit(chance, scene, evening=evening))
    return _recorded(chance, (exposed.clip(0, 1) * 255).astype(np.uint8), grain=7 if evening else 4)


def _lit(chance: Chance, scene: Floats, *, evening: bool) -> Floats:
    size = (scene.shape[1], scene.shape[0])
    light = 1 + chance.noise(3, 3, size) * chance.uniform(0, 0.15)
    if chance.happens(0.35):  # The shadow of a hand or of the phone.
        shadow = np.clip((chance.noise(3, 3, size) - 0.3) * chance.uniform(3, 30), 0, 1)
        light *= 1 - chance.uniform(0.15, 0.55) * shadow
    warmth = chance.uniform(0.05, 0.28) if evening else chance.gauss(-0.01, 0.07)
    tint = np.array([1 + warmth, 1 + chance.gauss(0, 0.025), 1 - 1.2 * warmth], np.float32)
    exposure = chance.uniform(0.42, 0.95) if evening else chance.uniform(0.62, 1.15)
    return np.asarray(scene * (light * exposure)[..., None] * tint)


def _developed(chance: Chance, scene: Floats) -> Floats:
    """Contrast, saturation and haze."""
    scene = scene.clip(0, 1) ** chance.uniform(0.8, 1.35)
    grey = scene.mean(axis=2, keepdims=True)
    scene = grey + (scene - grey) * chance.uniform(0.7, 1.25)
    haze = chance.uniform(0, 0.14) if chance.happens(0.35) else 0
    return np.asarray(scene * (1 - haze) + haze)


def _recorded(chance: Chance, picture: Pixels, grain: float) -> Pixels:
    """Low resolution, blur, shake, sharpening, noise and JPEG."""
    size = (picture.shape[1], picture.shape[0])
    scale = chance.uniform(0.45, 1) if chance.happens(0.45) else 1
    image = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if chance.happens(0.5):
        image = cv2.GaussianBlur(image, (0, 0), chance.uniform(0.3, 1.4) * scale)
    if scale == 1 and chance.happens(0.15):
        shake = np.zeros((5, 5), np.float32)
        x, y = chance.randint(0, 4), chance.choice([0, 1])
        cv2.line(shake, (x, y), (4 - x, 4 - y), 1)
        image = cv2.filter2D(image, -1, shake / shake.sum())
    if chance.happens(0.3):
        image = cv2.addWeighted(image, 1.7, cv2.GaussianBlur(image, (0, 0), 1.5), -0.7, 0)
    noise = chance.arrays.standard_normal((*image.shape[:2], 1), dtype=np.float32) * chance.uniform(0, grain)
    image = cv2.cvtColor((image + noise).clip(0, 255).astype(np.uint8), cv2.COLOR_RGB2BGR)
    _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 95)])
    return np.asarray(cv2.resize(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)), size), np.uint8)
