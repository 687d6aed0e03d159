from lunglens.outputs.dicom.classification import write_results as write_results
