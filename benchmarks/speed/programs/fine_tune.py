"""A plain float32 fine-tune of DenseNet-121, printing each epoch's validation AUC. Takes TABLE EPOCHS."""

import csv
import sys
from pathlib import Path

import timm
import torch
from PIL import Image
from sklearn.metrics import roc_auc_score
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset
from torchvision import transforms

table, epochs = Path(sys.argv[1]), int(sys.argv[2])
rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
classes = sorted({row["label"] for row in rows})
to_input = (
    transforms.ToTensor(),
    transforms.Normalize(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD),
)


class Pictures(Dataset):
    def __init__(self, split: str, *steps: object) -> None:
        self.rows = [row for row in rows if row["split"] == split]
        self.transform = transforms.Compose([*steps, *to_input])

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, place: int) -> tuple[torch.Tensor, int]:
        row = self.rows[place]
        return self.transform(Image.open(table.parent / row["path"]).convert("RGB")), classes.index(
            row["label"]
        )


torch.manual_seed(0)
varied = transforms.RandomResizedCrop(224, scale=(0.6, 1)), transforms.RandomHorizontalFlip()
train = DataLoader(Pictures("train", *varied), batch_size=16, shuffle=True)
val = DataLoader(Pictures("val", transforms.Resize((224, 224))), batch_size=16)
model = timm.create_model("densenet121.tv_in1k", pretrained=True, num_classes=len(classes))
optimizer = torch.optim.AdamW(model.parameters())
schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-4, total_steps=epochs * len(train))
print("ready")
for _ in range(epochs):
    model.train()
    for images, targets in train:
        optimizer.zero_grad()
        functional.cross_entropy(model(images), targets).backward()
        optimizer.step()
        schedule.step()
    model.eval()
    with torch.inference_mode():
        outputs = [
            (functional.one_hot(targets, len(classes)), model(images).softmax(1)) for images, targets in val
        ]
    print(roc_auc_score(*(torch.cat(parts).numpy() for parts in zip(*outputs, strict=True))))
