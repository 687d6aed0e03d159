# The public API. `__init__.py` reads this list, and imports each name on first use.
from lunglens.adapting.command import adapt as adapt
from lunglens.auditing.command import audit as audit
from lunglens.batch.embed import embed as embed
from lunglens.batch.embed import embed_each as embed_each
from lunglens.batch.enhance import enhance as enhance
from lunglens.batch.predict import predict as predict
from lunglens.batch.predict import predict_each as predict_each
from lunglens.batch.segment import segment as segment
from lunglens.datasets.downloads import fetch as fetch
from lunglens.errors import DataError as DataError
from lunglens.errors import LungLensError as LungLensError
from lunglens.errors import ModelError as ModelError
from lunglens.errors import ScanError as ScanError
from lunglens.errors import UsageError as UsageError
from lunglens.evaluation.command import evaluate as evaluate
from lunglens.evaluation.comparison import compare as compare
from lunglens.inference.card_text import models as models
from lunglens.inference.classifier import Classifier as Classifier
from lunglens.inference.enhancer import Enhancer as Enhancer
from lunglens.inference.predictions import Prediction as Prediction
from lunglens.inference.segmentation.segmented import Measurement as Measurement
from lunglens.inference.segmentation.segmenter import Segmenter as Segmenter
from lunglens.papers.command import reproduce as reproduce
from lunglens.scans.reading import read as read
from lunglens.scans.scan import Scan as Scan
from lunglens.serving.command import serve as serve
from lunglens.serving.listener.command import listen as listen
from lunglens.training.classifiers.command import train as train
from lunglens.training.demo import demo as demo
from lunglens.training.enhancers.command import train_enhancer as train_enhancer
from lunglens.training.segmenters.command import train_segmenter as train_segmenter

__version__: str
EXPORTS: dict[str, str]
