"""An empty window with a QGraphicsView. With `frames`, it times 150 cached cards in motion."""

import sys

from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

app, scene = QApplication([]), QGraphicsScene()
view = QGraphicsView(scene)
view.resize(app.primaryScreen().size() * (1 if "frames" in sys.argv else 0.8))
view.show()


def time_frames():
    import json
    import time

    from PySide6.QtGui import QColor, QPixmap

    card, seconds = QPixmap(70, 100), []
    card.fill(QColor(40, 60, 110, 250))
    scene.setSceneRect(0, 0, 1900, 1060)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    cards = [scene.addPixmap(card) for _ in range(150)]
    for frame in range(-20, 400):
        time.sleep(0.01)
        app.processEvents()
        began = time.perf_counter()
        for number, each in enumerate(cards):
            each.setPos((number * 97 + frame * 5) % 1800, (number * 53 + frame * 3) % 950)
        for _ in range(3):
            app.sendPostedEvents()
        seconds += [time.perf_counter() - began] * (frame >= 0)
    print(json.dumps({"seconds": seconds}), flush=True)


time_frames() if "frames" in sys.argv else app.exec()
